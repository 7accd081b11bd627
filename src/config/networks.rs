//! Lists of networks, in which a single address stands for itself.

use std::net::IpAddr;

use ipnet::IpNet;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

pub fn read<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<IpNet>, D::Error> {
    let network = |text: String| {
        text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)).map_err(|_| {
            D::Error::custom("expected an address, or a network such as \"192.0.2.0/24\"")
        })
    };
    Vec::<String>::deserialize(list)?.into_iter().map(network).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::config::Config;

    #[test]
    fn each_list_takes_addresses_and_networks_and_says_so() {
        for key in ["trusted_networks", "proxy_networks", "web.proxies"] {
            let read =
                |list: &str| Config::parse(&format!("{key} = [{list}]"), Path::new("my.toml"));
            assert_eq!(
                read("'10.0.0.1', '::1'").unwrap(),
                read("'10.0.0.1/32', '::1/128'").unwrap()
            );
            assert!(read("'localhost'").unwrap_err().to_string().contains("or a network such as"));
        }
    }
}
