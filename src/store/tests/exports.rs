//! That an export forgets no table and no column, and that its pieces join up.

use std::collections::BTreeSet;

use super::*;
use crate::store::export::{Bookmark, LEFT_OUT, PARTS, PLAYER, Part};

/// Each `table.column` that is about a player, and that is neither exported nor left out. A row
/// that belongs to a browser is about that browser's player.
fn unaccounted(db: &Db) -> Result<BTreeSet<String>> {
    let columns: Vec<(String, String, bool)> = db.all(
        r#"WITH naming AS (
               SELECT tables.name AS named_in, "from" AS named_by, "table" AS named
               FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name)
               WHERE tables.type = 'table' AND "table" IN ('players', 'browsers'))
           SELECT tables.name, columns.name, (tables.name, columns.name, 'players') IN naming
           FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
           WHERE tables.name IN ('players', 'sanctions')
              OR tables.name IN (SELECT named_in FROM naming)"#,
        [],
        |row| row.try_into(),
    )?;
    let is_left_out = |place: &str| LEFT_OUT.iter().any(|(listed, _)| *listed == place);
    let mut places = BTreeSet::new();
    let mut missed = BTreeSet::new();
    for (table, column, names_a_player) in columns {
        // A column that names a player counts only if the rows that it gives them are exported.
        let covers = |part: &Part| match names_a_player {
            true => part.rows.contains(&format!("{column} = ?1")),
            false => part.columns.iter().any(|shown| shown.name() == column),
        };
        let is_exported =
            PARTS.iter().chain([&PLAYER]).any(|part| part.table == table && covers(part));
        let place = format!("{table}.{column}");
        assert!(!(is_exported && is_left_out(&place)), "{place} is exported and left out");
        if !is_exported && !is_left_out(&place) && !is_left_out(&table) {
            missed.insert(place.clone());
        }
        places.extend([table, place]);
    }
    for (place, reason) in LEFT_OUT {
        assert!(places.contains(*place) && !reason.is_empty(), "{place} is listed in vain");
    }
    Ok(missed)
}

#[tokio::test]
async fn all_that_the_schema_holds_about_a_player_is_exported_or_left_out_for_a_reason() {
    let (store, _directory) = store_with(0).await;
    let missed = store.read(unaccounted).await.unwrap();
    assert!(missed.is_empty(), "list these in store/queries/export/parts.rs: {missed:?}");
}

#[tokio::test]
async fn a_new_table_or_column_about_players_is_noticed() {
    let (store, _directory) = store_with(0).await;
    let missed = store.write(|db| {
        let before = unaccounted(db)?;
        db.execute_batch(
            "ALTER TABLE players ADD COLUMN hat TEXT;
             ALTER TABLE keys ADD COLUMN giver INTEGER REFERENCES players;
             CREATE TABLE pets (owner INTEGER REFERENCES players, name TEXT);
             CREATE TABLE tabs (browser INTEGER REFERENCES browsers)",
        )?;
        Ok(Vec::from_iter(&unaccounted(db)? - &before))
    });
    assert_eq!(
        missed.await.unwrap(),
        ["keys.giver", "pets.name", "pets.owner", "players.hat", "tabs.browser"]
    );
}

#[tokio::test]
async fn the_pieces_of_a_long_list_hold_each_of_its_rows_once() {
    let (store, _directory) = store_with(2).await;
    let pieces = store.write(|db| {
        for (player, lang) in [(1, "en"), (1, "uk"), (2, "en")] {
            for day in 0..125 {
                db.run("INSERT INTO solved_days VALUES (?1, ?2, ?3)", (player, lang, day))?;
            }
        }
        let part = PARTS.iter().find(|part| part.table == "solved_days").unwrap();
        let (mut pieces, mut bookmark) = (Vec::new(), Some(Bookmark::default()));
        while let Some(after) = bookmark {
            let piece = export::rows(db, part, PlayerId(1), after)?;
            pieces.push(piece.rows);
            bookmark = piece.next;
        }
        Ok(pieces)
    });
    let pieces = pieces.await.unwrap();
    assert_eq!(Vec::from_iter(pieces.iter().map(Vec::len)), [100, 100, 50]);
    assert_eq!(pieces[0][1], serde_json::json!({ "lang": "en", "day": "1970-01-02" }));
    assert_eq!(BTreeSet::from_iter(pieces.concat().iter().map(ToString::to_string)).len(), 250);
}
