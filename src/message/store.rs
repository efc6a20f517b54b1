//! Why a case or a report could not be written.

messages! { "store":
    cannot_write(path, cause): "cannot write {path}: {cause}", "{path} 경로에 쓸 수 없습니다: {cause}";
    not_a_file(): "it is not a regular file", "일반 파일이 아닙니다";
    taken(path):
        "{path} is there already; choose another name",
        "{path} 파일이 이미 있습니다. 다른 이름을 쓰세요";
    reserved_name(name):
        "Windows keeps the name `{name}` for a device, or does not allow it; choose another",
        "`{name}` 이름은 Windows가 장치용으로 예약했거나 허용하지 않습니다. 다른 이름을 쓰세요";
    bad_name(name):
        "\"{name}\" cannot be a case's name; use letters, digits, `-` and `_`",
        "\"{name}\" 이름은 케이스에 쓸 수 없습니다. 글자, 숫자, `-`, `_`만 쓰세요";
}
