//! The core's messages in the page's terms.

use fewest_core::Setting;

/// The label of the control that gives a setting.
pub fn label(setting: Setting, value: Option<&str>) -> Option<String> {
    let label = match setting {
        Setting::LitSymbols => "Lit symbols",
        Setting::States => "States",
        Setting::Min => "Lowest",
        Setting::Max => "Highest",
        Setting::Current => "Current channel",
        Setting::Channels => "Channel list",
        Setting::Width => "Digits to type",
        Setting::Clock => "24-hour clock",
        Setting::Faults => "Most faults",
        Setting::Step => "Step per frame",
        Setting::Kind => "Kind of fault",
        _ => return None,
    };
    Some(value.map_or_else(|| format!("“{label}”"), |value| format!("“{label}”: {value}")))
}

pub fn cause(error: &(dyn std::error::Error + 'static)) -> String {
    let own = error.downcast_ref::<fewest_core::Error>();
    own.map_or_else(|| error.to_string(), |error| error.worded(label))
}
