-- What the reading scripts share.

-- A read that may be cached starts with two arguments: the last change entry that the cache has
-- seen, or nothing, and the most entries to send. They follow the reply, from the same moment.
local function with_news(reply)
  if ARGV[1] ~= '' then
    reply[#reply + 1] = redis.call('XREVRANGE', KEY.changes, '+', ARGV[1], 'COUNT', ARGV[2])
  end
  return reply
end

-- Turns a list of members into the refs of the first few, in place, since growing a table is slow.
-- Also returns the member that follows those, or false.
local function to_refs(members, limit)
  local following, sub = members[limit + 1] or false, string.sub
  for i = 1, #members do
    members[i] = i <= limit and sub(members[i], -7) or nil
  end
  return members, following
end

-- Returns the heads, the texts and the authors' names of posts or comments. It uses up `refs`.
local function whole_records(refs, heads)
  heads = heads or get_all(KEY.records, refs)
  local texts, authors, read = get_all(KEY.texts, refs), refs, struct.unpack
  for i = 1, #refs do
    local author_at = is_post(refs[i]) and POST_AUTHOR_AT or COMMENT_AUTHOR_AT
    authors[i] = heads[i] and 'u' .. read('>Hc0', heads[i], author_at) or 'u'
  end
  return {heads, texts, get_all(KEY.records, authors)}
end

-- Returns a comment that a read lists, whole or as a tombstone.
local function listed_comment(ref, see_hidden)
  local comment = get_comment(ref)
  return comment and (see_hidden or is_shown(comment))
    and is_visible(get(comment.post), see_hidden) and comment
end

-- Reads one list from a bound such as '(' .. rank .. ref.
local function read_list(prefix, bound, limit, descending)
  local from = string.sub(bound, 1, 1) .. prefix .. string.sub(bound, 2)
  if descending then
    return redis.call('ZREVRANGEBYLEX', KEY.index, from, '[' .. prefix, 'LIMIT', '0', limit)
  end
  return redis.call('ZRANGEBYLEX', KEY.index, from, '(' .. prefix .. '\255', 'LIMIT', '0', limit)
end

-- Reads one of the lists 'a', 'r' and 's' of comments.lua together with its companion, if this
-- reader has one. Lua compares strings by locale, so the merge compares numbers.
local function read_comments(prefix, list, see_hidden, bound, limit, descending)
  local members = read_list(prefix .. list, bound, limit, descending)
  local companion = see_hidden and string.upper(list) or list == 's' and 'm'
  local others = companion and read_list(prefix .. companion, bound, limit, descending)
  if others and others[1] then
    for _, member in ipairs(others) do
      members[#members + 1] = member
    end
    table.sort(members, function(a, b)
      local x, y = 0, 0
      if list == 's' then
        x, y = struct.unpack('>I7', a, #a - 13), struct.unpack('>I7', b, #b - 13)
      end
      if x == y then
        x, y = struct.unpack('>I6', a, #a - 5), struct.unpack('>I6', b, #b - 5)
      end
      return x ~= y and (x > y) == descending
    end)
  end
  return members
end

-- Reads the records among `refs` that pass a test, up to `wanted` of them. With them comes the id
-- to go on from, or 0 if `refs` fell short of `asked` and all were looked at.
local function sift(refs, asked, wanted, passes)
  local heads, kept, kept_heads, last = get_all(KEY.records, refs), {}, {}, 0
  while last < #refs and #kept < wanted do
    last = last + 1
    if heads[last] and passes(heads[last]) then
      table.insert(kept, refs[last])
      table.insert(kept_heads, heads[last])
    end
  end
  local finished = last == #refs and #refs < asked
  return kept, kept_heads, finished and 0 or struct.unpack('>I6', refs[last], 2)
end
