//! Which settings differ between two readings of them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use crate::config::Config;

/// The keys whose values differ, written like `limits.connections`.
pub fn differences(old: &Config, new: &Config) -> Result<Vec<String>> {
    let (old, new) = (values(old)?, values(new)?);
    let keys = BTreeSet::from_iter(old.keys().chain(new.keys()));
    Ok(keys.into_iter().filter(|&key| old.get(key) != new.get(key)).cloned().collect())
}

fn values(config: &Config) -> Result<BTreeMap<String, toml::Value>> {
    let mut values = BTreeMap::new();
    for (key, value) in toml::Table::try_from(config)? {
        match value {
            toml::Value::Table(table) => {
                values.extend(
                    table.into_iter().map(|(inner, value)| (format!("{key}.{inner}"), value)),
                );
            }
            value => _ = values.insert(key, value),
        }
    }
    Ok(values)
}
