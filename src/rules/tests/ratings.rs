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
