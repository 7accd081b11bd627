//! Small helpers that know nothing of Balda, and that any module may use.

#[cfg(test)]
pub mod camera;
pub mod chance;
pub mod plain_text;
pub mod qr;
pub mod reloadable;
pub mod steady_time;
#[cfg(test)]
pub mod testing;
pub mod workers;
