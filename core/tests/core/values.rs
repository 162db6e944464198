//! Values print as they parse, and errors name settings.

use std::{
    fmt::{Debug, Display as Print},
    str::FromStr,
};

use fewest_core::{
    ErrorKind, Setting,
    display::{Display, Faults, Font, Frame, FrameFormat, Kind},
    lights::{Board, Rule, Target},
    remote::{Channels, Direction, Keys, Remote},
};

fn print_as_parsed<T: FromStr<Err: Debug> + Print>(texts: &[&str]) {
    for text in texts {
        assert_eq!(text.parse::<T>().unwrap().to_string(), *text);
    }
}

#[test]
fn values_print_as_they_are_written() {
    print_as_parsed::<Rule>(&[
        "cross",
        "square",
        "row-column",
        "hex",
        "hex-indented",
        "110/111/011",
        "101",
        "1/0/0",
    ]);
    print_as_parsed::<Target>(&["off", "on", "uniform"]);
    print_as_parsed::<Kind>(&["any", "dead", "stuck"]);
    print_as_parsed::<Faults>(&["0", "any", "exactly 3"]);
    print_as_parsed::<Font>(&["standard", "7447", "hooked", "a,b,c,d,e,f,g,ab,off,abc"]);
    print_as_parsed::<Keys>(&["", "0,9", "6,up,down"]);
    print_as_parsed::<Channels>(&["5", "2,4,7-13"]);
}

#[test]
fn constructors_agree_with_parsers() {
    let frame = Frame::from_bytes([0x6d, 0, 0x06]).unwrap();
    assert_eq!(frame.to_string(), "acdfg off bc");
    assert_eq!(FrameFormat::new().parse("acdfg off bc"), Ok(frame));
    assert!(Frame::new([]).is_err());
    assert_eq!(Keys::new().with_direction(Direction::Up).with_digit(7), "7,up".parse());
    assert!(Keys::new().with_digit(10).is_err());
}

#[test]
fn errors_have_a_kind_and_name_settings() {
    let error = Remote::new().min(9.into()).max(3.into()).route(&5.into()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Settings);
    assert_eq!(error.fix().unwrap().settings(), [Setting::Min, Setting::Max]);
    assert!(error.to_string().ends_with("change one of the two (`min`, `max`)"), "{error}");
    assert!(crate::english(&error.worded(|_, _| None)).ends_with("change one of the two"));
    assert_eq!(Board::all_on(1 << 20, 1 << 20).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(Display::new().misread("x").unwrap_err().kind(), ErrorKind::Input);
    assert_eq!(Setting::LitSymbols.to_string(), "lit_symbols");
}
