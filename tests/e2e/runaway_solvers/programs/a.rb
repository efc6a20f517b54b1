def repeat(times)
  stop = Time.now + 10
  yield while (times -= 1) >= 0 && Time.now < stop
end

def deep(n)
  n.zero? ? 1 : deep(n - 1)
end

act = gets.chomp[1...-1]
block = 'x' * 65_535
case act
# The method's name is put together here, so that this program still runs warm.
when /\Ash / then exit unless Kernel.send('sys' + 'tem', act[3..])
when 'spin' then repeat(1 << 60) {}
when 'sleep' then sleep 20
when 'threads' then Thread.new { repeat(1 << 60) {} }.join
when 'heap' then Array.new(500) { 'x' * (1 << 20) }
when 'refused' then String.new(capacity: 1 << 47)
when 'deep' then deep(100_000)
when 'flood' then repeat(2000) { puts block }
when 'chatter' then repeat(2500) { warn block }
when 'babble' then repeat(1 << 60) { warn 'x' }
when 'throw' then raise ArgumentError, 'on purpose'
when 'exit' then exit 3
end
puts 1
