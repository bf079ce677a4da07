-- One step through a user's public comments or, with no user, through the hidden ones.
-- ARGV: the id to start below, how many to look at, how many are wanted, and the user.
local before, asked, user = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[4]
local see_hidden, candidates = user == '', nil
if see_hidden then
  candidates = to_refs(last_members('H', make_ref('c', before), asked), asked)
else
  candidates = refs_in_runs(comments_by(user), 'c', before, asked)
end
local refs, heads, last = sift(candidates, asked, tonumber(ARGV[3]), function(head)
  return is_visible(head, see_hidden) and is_visible(get(unpack_comment(head).post), see_hidden)
end)
return {last, whole_records(refs, heads)}
