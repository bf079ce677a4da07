-- ARGV after the cache's two: the list, the place to start below, the page size plus one, and the
-- most posts to read whole. Returns the posts or only their heads, and the member that follows them.
local refs, following = to_refs(last_members(ARGV[3], ARGV[4], ARGV[5]), ARGV[5] - 1)
return with_news({
  #refs > tonumber(ARGV[6]) and {get_all(KEY.records, refs)} or whole_records(refs), following})
