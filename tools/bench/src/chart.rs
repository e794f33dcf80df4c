//! Draws a table's ratios as an SVG bar chart.

use std::fmt::Write;

use anyhow::{Result, ensure};

use crate::report::Table;

const WIDTH: f64 = 860.0;
const PLOT_LEFT: f64 = 370.0;
const PLOT_WIDTH: f64 = 430.0;
const PLOT_TOP: f64 = 60.0;
const PITCH: f64 = 22.0;

/// Bars grow from 1x on a logarithmic axis, so that a loss looks as large as the same gain.
pub fn svg(table: &Table) -> Result<String> {
    let mut bars = Vec::new();
    for line in &table.lines {
        let Some(ratio) = table.ratio_of(line) else { continue };
        bars.push((escape(&line.title), ratio, if ratio < 1.0 { "#c8553d" } else { "#2f7fb8" }));
    }
    ensure!(!bars.is_empty(), "no row has a ratio to draw");
    bars.extend(table.mean().map(|(mean, _)| ("geometric mean".into(), mean, "#24292f")));

    let low = bars.iter().map(|bar| bar.1.log2().floor() as i32).fold(0, i32::min);
    let high = bars.iter().map(|bar| bar.1.log2().ceil() as i32).fold(1, i32::max);
    let x = |ratio: f64| PLOT_LEFT + PLOT_WIDTH * (ratio.log2() - f64::from(low)) / f64::from(high - low);
    let bottom = PLOT_TOP + PITCH * bars.len() as f64;

    let mut svg = String::new();
    let frame = format!(r#"viewBox="0 0 {WIDTH} {}" font-family="sans-serif" font-size="13""#, bottom + 12.0);
    writeln!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" {frame}>"#)?;
    writeln!(svg, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    let title = format!("Speed of {} against the best peer on each row (higher is better)", table.columns[0]);
    writeln!(svg, r#"<text x="16" y="24" font-size="15" font-weight="bold">{title}</text>"#)?;
    for tick in (low..=high).map(|power| 2f64.powi(power)) {
        let label = if tick < 1.0 { format!("1/{}", tick.recip()) } else { format!("{tick}x") };
        let (at, colour) = (x(tick), if tick == 1.0 { "#57606a" } else { "#d8dee4" });
        writeln!(svg, r#"<path d="M{at:.1} {PLOT_TOP}V{bottom}" stroke="{colour}"/>"#)?;
        writeln!(svg, r#"<text x="{at:.1}" y="{}" text-anchor="middle">{label}</text>"#, PLOT_TOP - 6.0)?;
    }
    for (index, (label, ratio, colour)) in bars.iter().enumerate() {
        let top = PLOT_TOP + PITCH * index as f64 + 3.0;
        let (left, right, baseline) = (x(ratio.min(1.0)), x(ratio.max(1.0)), top + 12.0);
        writeln!(svg, r#"<text x="{}" y="{baseline}" text-anchor="end">{label}</text>"#, PLOT_LEFT - 10.0)?;
        writeln!(svg, r#"<path d="M{left:.1} {top}H{right:.1}v16H{left:.1}z" fill="{colour}"/>"#)?;
        writeln!(svg, r#"<text x="{:.1}" y="{baseline}">{ratio:.2}x</text>"#, right + 6.0)?;
    }
    Ok(svg + "</svg>\n")
}

fn escape(title: &str) -> String {
    title.replace('`', "").replace('&', "&amp;").replace('<', "&lt;")
}
