use std::io::{read_to_string, stdin};

fn main() {
    for name in read_to_string(stdin()).unwrap().split_whitespace().skip(1) {
        let last = name.chars().next_back().unwrap();
        let open = (last as u32 - '가' as u32) % 28 == 0;
        println!("{name}{}!", if open { '야' } else { '아' });
    }
}
