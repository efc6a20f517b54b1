// Ends each precompiled header. From C++20 on, GCC instantiates the members of five string classes
// anew in every build, which takes a tenth of its time. A constant expression makes it do that once,
// here. No code comes of this, and nothing fails where the expression is not constant.
#pragma GCC system_header
#if defined(_GLIBCXX_STRING) && defined(__cpp_char8_t) && !defined(__clang__) && \
    __cpp_lib_constexpr_string >= 201907L && __cpp_concepts >= 201907L

namespace __banrye {

template <class Char> constexpr bool use_strings() {
    const Char text[2] = {};
    std::basic_string<Char> counted(text, 1), ended(text), filled(2, Char()), ranged(text, text + 1);
    std::basic_string<Char> moved(static_cast<std::basic_string<Char> &&>(ranged)), empty;
    std::basic_string_view<Char> view(text, 1);
    return counted.data() == counted.c_str() && counted[0] == *view.data() &&
           counted.length() == view.length();
}

template <class Char>
concept is_instantiated = requires { typename std::bool_constant<use_strings<Char>()>; };

inline constexpr bool are_instantiated = is_instantiated<char> && is_instantiated<wchar_t> &&
    is_instantiated<char8_t> && is_instantiated<char16_t> && is_instantiated<char32_t>;

}  // namespace __banrye

#endif
