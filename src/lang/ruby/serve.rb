# frozen_string_literal: true

# The warm worker. Each case runs in a fork of this process. docs/drivers.md has the protocol.
module Banrye
  STATUS = '/proc/self/status'

  class << self
    def serve(path)
      ENV.delete('BANRYE_SERVE')
      requests = IO.new(Integer(ENV.delete('BANRYE_REQUESTS')), 'rb')
      replies = IO.new(Integer(ENV.delete('BANRYE_REPLIES')), 'wb')
      replies.syswrite("ready\n")
      while requests.getbyte
        reply = File.exist?(STATUS) ? run_case(path, [requests, replies]) : 'cold'
        # Without a reply, banrye gives this one case to a fresh process.
        break unless reply

        replies.syswrite("#{reply}\n")
      end
    end

    private

    # Ruby cannot ask for a child's peak memory, so the child reports it as its last act.
    def run_case(path, channels)
      reader, writer = IO.pipe
      before = children_cpu
      child = fork { start(path, writer, [reader, *channels]) }
      writer.close
      status = Process.wait2(child).last
      peak_kb = reader.read
      reader.close
      return if peak_kb.empty?

      ending = status.signaled? ? "crash #{status.termsig}" : "exit #{status.exitstatus}"
      "#{ending} #{((children_cpu - before) * 1e6).round} #{peak_kb} #{childless? ? 1 : 0}"
    end

    def childless?
      Process.wait(-1, Process::WNOHANG)
      false
    rescue Errno::ECHILD
      true
    end

    def start(path, report, unused)
      unused.each(&:close)
      at_exit { report.syswrite(File.read(STATUS)[/VmHWM:\s*(\d+)/, 1]) }
      $PROGRAM_NAME = path
      load(path)
    end

    def children_cpu
      times = Process.times
      times.cutime + times.cstime
    end
  end
end

Banrye.serve(ARGV.shift)
