use std::fs;
use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::TempDir;

use super::header::{BLOCK, Fault, Header};
use super::{Entry, Identity, Tablebase, Tablebases, Totals, Writer, remove_unfinished};

/// Every kind of entry, long ones too, over a few blocks.
fn entries() -> Vec<Entry> {
    let entry =
        |index: usize| [Entry::win(index % 139), Entry::loss(index % 139), Entry::DRAW, Entry::UNUSED][index % 4];
    (0..3 * BLOCK + 5).map(entry).collect()
}

fn write(path: &Path, variant: &str, entries: &[Entry]) {
    let mut writer = Writer::create(path).unwrap();
    entries.chunks(1000).for_each(|part| writer.append(part).unwrap());
    writer.finish(Identity { variant: variant.to_owned(), layer: 2 }, Totals::default()).unwrap();
}

/// A table's directory, path and bytes.
fn sample() -> (TempDir, PathBuf, Vec<u8>) {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("sample.table");
    write(&path, "sample {}", &entries());
    let bytes = fs::read(&path).unwrap();
    (directory, path, bytes)
}

#[test]
fn entries_read_back_as_they_were_written() {
    let (_directory, path, _) = sample();
    for length in [0, 1, BLOCK - 1, BLOCK, entries().len()] {
        let entries = &entries()[..length];
        write(&path, "sample {}", entries);
        let table = Tablebase::open(&path).unwrap();
        assert!(entries.iter().enumerate().all(|(index, entry)| table.get(index) == entry.result()));
        assert_eq!(table.get(length), None);
        let body = table.body().unwrap();
        assert_eq!((0..body.entries()).map(|index| body.get(index)).collect::<Vec<_>>(), entries);
    }
}

#[test]
fn each_fault_of_a_file_is_told_apart() {
    let (_directory, _, bytes) = sample();
    let fault = |file: &[u8]| Header::decode(file).err().unwrap();
    let with = |place: usize, byte: u8| [&bytes[..place], &[byte], &bytes[place + 1..]].concat();
    assert!(matches!(fault(&[]), Fault::NoHeader));
    assert!(matches!(fault(&bytes[..BLOCK - 1]), Fault::NoHeader));
    assert!(matches!(fault(&bytes[..bytes.len() - 1]), Fault::Length { .. }));
    assert!(matches!(fault(&[&bytes[..], &[0]].concat()), Fault::Length { .. }));
    assert!(matches!(fault(&with(0, b'B')), Fault::Foreign));
    assert!(matches!(fault(&with(8, 2)), Fault::Version(2)));
    assert!(matches!(fault(&with(12, 3)), Fault::CorruptHeader));
}

#[test]
fn a_bad_block_is_found_on_first_use_and_ends_all_answers() {
    let (_directory, path, mut bytes) = sample();
    bytes[2 * BLOCK + 7] ^= 1;
    fs::write(&path, bytes).unwrap();
    let table = Tablebase::open(&path).unwrap();
    assert_eq!([0, BLOCK, 0].map(|index| table.get(index).is_some()), [true, false, false]);
}

#[test]
fn the_body_of_another_table_gives_no_answer() {
    let (_directory, path, bytes) = sample();
    write(&path, "other {}", &entries());
    fs::write(&path, [&fs::read(&path).unwrap()[..BLOCK], &bytes[BLOCK..]].concat()).unwrap();
    assert_eq!(Tablebase::open(&path).unwrap().get(0), None);
}

#[test]
fn a_mutated_file_is_noticed_and_gives_no_wrong_answer() {
    let ((_directory, path, bytes), entries) = (sample(), entries());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..300 {
        let mut mutated = bytes.clone();
        // The header's fields and the checksums are too small a part of the file to be hit by chance.
        let place = rng.random_range([0..80, 0..bytes.len(), bytes.len() - 16..bytes.len()][round % 3].clone());
        match rng.random_range(0..5) {
            0 => mutated.truncate(place),
            1 => mutated.insert(place, rng.random()),
            2 => mutated[place..].iter_mut().take(100).for_each(|byte| *byte = !*byte),
            _ => mutated[place] ^= 1 << rng.random_range(0..8),
        }
        fs::write(&path, mutated).unwrap();
        if let Some(table) = Tablebase::open(&path) {
            let is_right = |(index, entry): (usize, &Entry)| [None, entry.result()].contains(&table.get(index));
            assert!(entries.iter().enumerate().all(is_right), "round {round}");
            assert!(table.is_damaged() && table.body().is_none(), "round {round}");
        }
    }
}

#[test]
fn a_directory_yields_only_its_usable_tables() {
    let (directory, _, bytes) = sample();
    let path = |name: &str| directory.path().join(name);
    fs::write(path("short.table"), &bytes[..100]).unwrap();
    fs::write(path("empty.table"), "").unwrap();
    fs::write(path("sample.backup"), &bytes).unwrap();
    fs::create_dir(path("folder.table")).unwrap();
    assert_eq!(Tablebases::open(directory.path()).unwrap().names(), ["sample {} (1 layer)"]);
    assert!(Tablebases::open(&path("missing")).is_err());
}

#[test]
fn an_unfinished_table_leaves_the_old_one_and_nothing_else() {
    let (directory, path, bytes) = sample();
    let count_files = || fs::read_dir(directory.path()).unwrap().count();
    let mut writer = Writer::create(&path).unwrap();
    writer.append(&entries()).unwrap();
    drop(writer);
    assert_eq!(count_files(), 1);

    // A process that is killed drops nothing.
    std::mem::forget(Writer::create(&path).unwrap());
    assert_eq!(count_files(), 2);
    remove_unfinished(directory.path()).unwrap();
    assert!(count_files() == 1 && fs::read(&path).unwrap() == bytes);
}
