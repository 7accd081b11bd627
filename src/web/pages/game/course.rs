//! The review's card: the good words of a move, each player's accuracy, and who was winning.

use super::Scene;
use super::replay::{link_to, path_of};
use crate::present::game::review::{self, Course, Spot};
use crate::web::pages::prelude::*;

pub fn card(scene: Scene) -> Markup {
    let Scene { world, table, spot, .. } = scene;
    html! {
        @if let Some(course) = Course::of(table, world) {
            section.card #review {
                (chart(scene, &course))
                h2 { (t!(world.lang, "review-accuracy")) }
                ul.accuracies {
                    @for player in review::accuracies(table, world) {
                        li data-colour=(world.colour(player.seat)) {
                            b { (player.name) } " " b { (player.share) } " "
                            small { (player.faults) }
                        }
                    }
                }
                @if let Some(shown) = spot.shown(world).filter(|shown| shown.lines.len() > 1) {
                    h2 { (shown.title()) }
                    ul.rows {
                        @for line in &shown.lines {
                            @let word = html! { span { (line.label) } " " small { (line.role) } };
                            li { (link_to(scene, line.spot, None, word)) }
                        }
                    }
                }
            }
        }
    }
}

/// A strip lies over each move. They are for a finger: the list of words has the same links.
fn chart(scene: Scene, course: &Course) -> Markup {
    let here = scene.spot.move_number(scene.world);
    let turned_at = course.turning_point.as_ref().map(|(number, _)| *number);
    let strips = html! {
        div.strips aria-hidden="true" {
            @for number in 1..=course.leads.len() {
                a.here[here == Some(number)] href=(path_of(scene, Spot::at(number)))
                    data-ask=(Ask::Pick(Spot::at(number)).json()) rel="nofollow" tabindex="-1" {
                    @if turned_at == Some(number) { (Course::MARK) }
                }
            }
        }
    };
    html! {
        (chart::line(&course.title, 0, &course.leads, Some(strips)))
        @if let Some((number, legend)) = &course.turning_point {
            p.legend { (link_to(scene, Spot::at(*number), None, html! { (legend) })) }
        }
    }
}
