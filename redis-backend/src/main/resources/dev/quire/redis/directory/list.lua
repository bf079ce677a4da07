-- ARGV after the cache's two: the path, the bound to start from, and the page size.
-- Returns the refs along the path, the children's heads and attributes, and whether more follow.
local node, refs = node_at(ARGV[3])
if not node then
  return with_news({'absent'})
elseif node.is_file then
  return with_news({'not-a-directory'})
end
local limit = tonumber(ARGV[5])
local children, more = to_refs(read_list(node.ref, ARGV[4], limit + 1, false), limit)
return with_news({'ok', refs, get_all(KEY.records, children), get_all(KEY.texts, children),
  more and 1 or 0})
