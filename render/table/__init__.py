"""The table at one moment, as shapes. `stage` puts the parts together."""
