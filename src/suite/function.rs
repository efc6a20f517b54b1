//! Calls a user's Rust function with the values of a case.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::message::{Message, driver};
use crate::text::display::truncate;
use crate::text::pattern;
use crate::text::value::Value;

/// A function or closure that can be a solver: it takes one to eight owned arguments that serde can
/// deserialize, and returns what serde can serialize. `Arguments` is the tuple of their types.
///
/// For a function that borrows, write a closure: `|words: Vec<String>| count(&words)`.
pub trait Function<Arguments>: sealed::Call<Arguments> + 'static {}

impl<Arguments, F: sealed::Call<Arguments> + 'static> Function<Arguments> for F {}

mod sealed {
    pub trait Call<Arguments> {
        /// Takes JSON, and gives JSON.
        fn call(&self, arguments: &[String]) -> Result<String, super::Misfit>;
    }
}

/// Why a case does not fit a function.
pub struct Misfit(Message);

pub fn call<A>(function: &impl Function<A>, arguments: &[Value]) -> Result<Value, Message> {
    let arguments: Vec<_> = arguments.iter().map(Value::to_string).collect();
    let result = sealed::Call::call(function, &arguments).map_err(|Misfit(why)| why)?;
    Ok(Value::parse(&result)?)
}

fn argument<T: DeserializeOwned>(index: usize, json: &str) -> Result<T, Misfit> {
    serde_json::from_str(json).map_err(|_| {
        let of_type = short_name::<T>();
        Misfit(driver::argument_misfit(index + 1, of_type, truncate(json, 40)))
    })
}

/// Names a type without the paths of modules, as in `Vec<String>`.
fn short_name<T>() -> String {
    pattern!(r"\w+::").replace_all(std::any::type_name::<T>(), "").into_owned()
}

fn result(value: &impl Serialize) -> Result<String, Misfit> {
    let unwritable = |error: serde_json::Error| Misfit(driver::cannot_compare(error.to_string()));
    serde_json::to_string(value).map_err(unwritable)
}

macro_rules! callable {
    ($count:literal: $($index:literal $type:ident),+) => {
        impl<Callee, Answer, $($type),+> sealed::Call<($($type,)+)> for Callee
        where
            Callee: Fn($($type),+) -> Answer,
            Answer: Serialize,
            $($type: DeserializeOwned),+
        {
            fn call(&self, arguments: &[String]) -> Result<String, Misfit> {
                if arguments.len() != $count {
                    return Err(Misfit(driver::argument_count($count, arguments.len())));
                }
                result(&self($(argument($index, &arguments[$index])?),+))
            }
        }
    };
}

callable!(1: 0 A);
callable!(2: 0 A, 1 B);
callable!(3: 0 A, 1 B, 2 C);
callable!(4: 0 A, 1 B, 2 C, 3 D);
callable!(5: 0 A, 1 B, 2 C, 3 D, 4 E);
callable!(6: 0 A, 1 B, 2 C, 3 D, 4 E, 5 F);
callable!(7: 0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G);
callable!(8: 0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G, 7 H);
