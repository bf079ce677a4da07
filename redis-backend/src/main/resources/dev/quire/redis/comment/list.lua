-- ARGV after the cache's two: 1 to see what is hidden, the post or comment whose children to list,
-- the list, the bound to start from, 1 to descend, and the page size.
local see_hidden, parent, limit = ARGV[3] == '1', ARGV[4], tonumber(ARGV[8])
local post
if is_post(parent) then
  post = is_visible(get(parent), see_hidden) and parent
else
  local comment = listed_comment(parent, see_hidden)
  post = comment and comment.post
end
if not post then
  return with_news({'absent'})
end
local members = read_comments(
  thread_prefix(post, parent), ARGV[5], see_hidden, ARGV[6], limit + 1, ARGV[7] == '1')
local refs, more = to_refs(members, limit)
return with_news({'ok', whole_records(refs), more and 1 or 0, post})
