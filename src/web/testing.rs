//! Draws a page for a made-up world, with no connection.

use std::sync::Arc;

use axum::extract::Request;

use super::parts::layout::Page;
use super::reader::Reader;
use super::{Networks, Web};
use crate::limits::Origin;
use crate::present::World;
use crate::service::tests::Venue;
use crate::support::reloadable::Reloadable;

/// The markup of a page, as the visitor of this world would get it.
pub fn html(world: &World, page: impl FnOnce(&Reader) -> Option<Page>) -> String {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    let venue = runtime.block_on(Venue::open(0));
    let networks = Reloadable::new(Networks { trusted: Vec::new(), proxies: Vec::new() });
    let web = Web::new(Arc::clone(&venue.service), String::new(), networks);
    let mut reader = Reader::new(&web, Origin::UNKNOWN, None, &Request::default());
    reader.site = Arc::clone(&world.site);
    reader.lang = world.lang;
    reader.set_player(world.me.clone());
    page(&reader).unwrap().render(&reader).into_string()
}
