//! What `banrye debug` says.

messages! { "debug":
    how_to_debug(): "Run it on the terminal, or add --with for a debugger:", "터미널에서 실행하기 (--with 옵션을 붙이면 디버거가 열립니다):";
    running(solver, case): "running {solver} on {case}", "{case} 케이스로 {solver} 풀이를 실행합니다";
    expected(): "expected:", "기대 출력:";
    wrote_a_file(): "its output file holds:", "출력 파일의 내용:";
    ended_badly(status): "the solver ended with status {status}", "풀이가 종료 코드 {status}(으)로 끝났습니다";
    not_interactive():
        "the solver of an interactive problem has no input to run on; `banrye run` shows its dialogue",
        "인터랙티브 문제의 풀이는 입력만으로 실행할 수 없습니다. `banrye run` 명령이 대화 내용을 보여 줍니다";
    no_debugger(solver):
        "banrye knows no debugger for {solver}; leave out --with, or take the command from --print",
        "{solver} 풀이에 쓸 디버거를 알지 못합니다. --with 옵션을 빼거나 --print 옵션으로 명령을 확인하세요";
    other_debugger(debugger, solver, usual):
        "{debugger} cannot debug {solver}; use --with {usual}",
        "{debugger} 디버거로는 {solver} 풀이를 디버깅할 수 없습니다. --with {usual} 옵션을 쓰세요";
    not_installed(debugger):
        "{debugger} was not found; install it, as with `apt install {debugger}`",
        "{debugger} 디버거를 찾을 수 없습니다. `apt install {debugger}` 같은 명령으로 설치하세요";
}
