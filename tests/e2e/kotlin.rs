//! Kotlin functions, on the driver of Java.

use crate::conformance::conforms;
use crate::support::needs;

#[test]
fn conforms_to_the_corpus() {
    needs!("javac", "kotlinc");
    conforms("s.kt", &[], "");
}
