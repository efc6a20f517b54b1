use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let limit = numbers.nth(1).unwrap();
    let mut loads = Vec::new();
    for weight in numbers {
        match loads.last_mut() {
            Some(load) if *load + weight <= limit => *load += weight,
            _ => loads.push(weight),
        }
    }
    println!("{} {}", loads.len(), loads.iter().min().unwrap());
}
