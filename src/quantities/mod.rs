//! Dates, times, money and percentages in running text.
