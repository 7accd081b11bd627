mod dictionary;
mod rules;
