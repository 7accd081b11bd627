//! Lists of networks, in which a single address stands for itself.

use std::net::IpAddr;

use ipnet::{IpNet, Ipv4Net};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

pub fn read<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<IpNet>, D::Error> {
    let network = |text: String| {
        text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)).map_err(|_| {
            D::Error::custom("expected an address, or a network such as \"192.0.2.0/24\"")
        })
    };
    Vec::<String>::deserialize(list)?
        .into_iter()
        .map(|text| network(text).map(as_visitors_are_known))
        .collect()
}

/// An IPv4 visitor is known by the IPv4 address even on an IPv6 socket, so `::ffff:192.0.2.1` would
/// match nobody.
fn as_visitors_are_known(network: IpNet) -> IpNet {
    let IpNet::V6(written) = network else { return network };
    let mapped = written.addr().to_ipv4_mapped().zip(written.prefix_len().checked_sub(96));
    mapped
        .and_then(|(address, prefix)| Ipv4Net::new(address, prefix).ok())
        .map_or(network, IpNet::V4)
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
            assert_eq!(read("'::ffff:10.0.0.0/104'").unwrap(), read("'10.0.0.0/8'").unwrap());
            assert!(read("'localhost'").unwrap_err().to_string().contains("or a network such as"));
        }
    }
}
