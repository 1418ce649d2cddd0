//! This device's addresses on local networks, the one that guests' phones are likeliest to reach first.

use std::net::{IpAddr, Ipv4Addr};

use hunch_messages::{Message, message};
use serde::Serialize;
use ts_rs::TS;

/// Not for display: parts of the names that VPNs, containers, virtual machines and mobile data give their adapters.
const NOT_THE_HOME_NETWORK: &str = "docker veth br- bridge virbr lxc lxd podman cni vmnet vmware vbox virtual hyper-v wsl \
    tun tap wg wireguard vpn nordlynx tailscale zt zerotier ppp ipsec rmnet ccmni bluetooth";
const WIRELESS: [&str; 4] = ["wl", "wi-fi", "wifi", "en0"];

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Adapter {
    pub name: Message,
    pub address: Ipv4Addr,
}

/// No public address is among them, so a room is never open to the internet. The last is this device's own.
pub fn local_adapters() -> Vec<Adapter> {
    let found =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|adapter| adapter.is_oper_up());
    let adapters = found.filter_map(|adapter| match adapter.ip() {
        IpAddr::V4(address) => Some((adapter.name, address)),
        IpAddr::V6(_) => None,
    });
    ranked(adapters.collect())
}

/// It is given the name that the system has for each, and its address.
fn ranked(mut adapters: Vec<(String, Ipv4Addr)>) -> Vec<Adapter> {
    adapters.retain(|(_, address)| address.is_private() || address.is_link_local());
    adapters.sort_by_key(|(name, address)| {
        let name = name.to_lowercase();
        let is_virtual = NOT_THE_HOME_NETWORK.split(' ').any(|part| name.contains(part));
        let is_wireless = WIRELESS.iter().any(|part| name.contains(part));
        // Nearly every home router hands out 192.168 addresses.
        let is_homely = address.octets()[..2] == [192, 168];
        // A device that has a network's first address has made that network itself, as for a virtual machine.
        let is_its_router = address.octets()[3] == 1;
        (is_virtual, address.is_link_local(), is_its_router, !is_wireless, !is_homely)
    });
    let found = adapters.into_iter().map(|(name, address)| Adapter { name: Message::plain(name), address });
    found.chain([Adapter { name: message!("hosting-this-device"), address: Ipv4Addr::LOCALHOST }]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_no_public_address_is_offered() {
        for home in [
            "wlp3s0 10.0.0.7",
            "Wi-Fi 172.20.10.2",
            "en0 192.168.1.9",
            "Ethernet 192.168.0.4",
            "eth0 10.1.1.2",
        ] {
            let others =
                ["docker0 172.17.0.1", "vEthernet 192.168.96.1", "utun3 10.8.0.2", "ppp0 203.0.113.5"];
            let adapters =
                others.iter().chain([&"eth1 169.254.3.3", &"Adapter2 192.168.56.1", &home]).map(|line| {
                    let (name, address) = line.split_once(' ').unwrap();
                    (name.into(), address.parse().unwrap())
                });
            let ranked = ranked(adapters.collect());
            assert!(home.starts_with(&ranked[0].name.to_string()), "{ranked:?}");
            assert!(ranked.iter().all(|adapter| adapter.name != Message::plain("ppp0")));
        }
    }
}
