use super::*;

#[test]
fn a_rating_starts_at_1500_and_is_provisional_above_a_deviation_of_110() {
    assert_eq!(Rating::default().to_string(), "1500?");
    assert_eq!(Rating { deviation: 110.0, ..Rating::default() }.to_string(), "1500");
}

/// The worked example of Glickman's "Example of the Glicko-2 system": a win and two losses.
#[test]
fn each_pair_of_players_counts_as_one_result() {
    let before = [(1500.0, 200.0), (1400.0, 30.0), (1550.0, 100.0), (1700.0, 300.0)]
        .map(|(value, deviation)| Rating { value, deviation, volatility: 0.06 });
    let after = Rating::after_game(&before, &[3, 4, 1, 2])[0];
    assert_eq!((after.rounded(), after.deviation.round()), (1464, 152.0));
}

#[test]
fn idleness_widens_the_deviation_up_to_a_newcomers_and_leaves_the_rating() {
    let settled = Rating { value: 1900.0, deviation: 60.0, volatility: 0.06 };
    // Step 6 of Glickman's paper: each period adds the square of the volatility.
    assert_eq!(settled.after_idle_days(30).deviation.round(), 83.0);
    assert_eq!(settled.days_until_provisional(), 79);
    assert_eq!([78, 79].map(|days| settled.after_idle_days(days).to_string()), ["1900", "1900?"]);
    assert_eq!(settled.after_idle_days(u32::MAX).deviation, Rating::default().deviation);
}

#[test]
fn a_newcomer_starts_level_with_the_rated_players_at_the_table_and_never_above_1500() {
    let new = Rating::default();
    let start = |others: &[f64]| {
        let table = Vec::from_iter(others.iter().map(|&value| Rating::fixed(value)).chain([new]));
        new.starting_among(&table).rounded()
    };
    assert_eq!([start(&[]), start(&[220.0]), start(&[400.0, 800.0])], [1500, 220, 600]);
    assert_eq!(start(&[3510.0]), 1500);
    let rated = Rating::fixed(1500.0);
    assert_eq!(rated.starting_among(&[Rating::fixed(220.0)]), rated);
}

#[test]
fn no_upset_costs_more_than_200_or_leaves_less_than_100() {
    let lost = [(Rating::fixed(220.0), std::cmp::Ordering::Greater); 3];
    assert_eq!(Rating::default().after(&lost).rounded(), 1300);
    assert_eq!(Rating { value: 220.0, ..Rating::default() }.after(&lost).rounded(), 100);
}
