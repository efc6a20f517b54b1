//! Macros that tell the driver how to use the types that LeetCode has, in the solver's crate.

#[macro_export]
macro_rules! adopt {
    (boxed $name:ident) => {
        impl $crate::BoxedList for $name {
            const NAME: &'static str = stringify!($name);

            fn join(val: i32, next: Option<Box<Self>>) -> Self {
                Self { val, next }
            }
            fn split(&self) -> (i32, Option<&Self>) {
                (self.val, self.next.as_deref())
            }
        }
    };
    (shared $name:ident $letters:literal $($place:literal $field:ident)+) => {
        impl $crate::SharedNode for $name {
            const NAME: &'static str = stringify!($name);
            const FIELDS: &'static str = $letters;

            fn blank() -> Self {
                Self { $($field: Default::default()),+ }
            }
            fn field(&mut self, place: usize) -> &mut dyn $crate::Field<Self> {
                match place {
                    $($place => &mut self.$field,)+
                    _ => unreachable!(),
                }
            }
        }
    };
    (nested $name:ident) => {
        impl $crate::Argument for $name {
            fn read() -> Self {
                match $crate::peek() {
                    b'[' => Self::List($crate::Argument::read()),
                    _ => Self::Int($crate::Argument::read()),
                }
            }
        }

        impl $crate::Answer for $name {
            fn write(&self) {
                match self {
                    Self::Int(value) => $crate::Answer::write(value),
                    Self::List(items) => $crate::Answer::write(items),
                }
            }
        }
    };
}
