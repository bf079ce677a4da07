-- ARGV: how many arguments each of the four tables has, and then those arguments: fields with
-- their values, or members without their scores.
local arguments, first = ARGV, 5
for number, key in ipairs({KEY.records, KEY.texts, KEY.votes, KEY.index}) do
  local last = first + arguments[number] - 1
  if last >= first and number <= 2 then
    redis.call('HSET', key, unpack(arguments, first, last))
  elseif last >= first then
    local scored, n = {}, 0
    for i = first, last do
      scored[n + 1], scored[n + 2], n = '0', arguments[i], n + 2
    end
    redis.call('ZADD', key, unpack(scored))
  end
  first = last + 1
end
return 'ok'
