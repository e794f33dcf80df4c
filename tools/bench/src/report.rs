//! Tables of figures: their ratios, and their text and Markdown forms.

use crate::measure::Figure;

pub struct Line {
    pub title: String,
    pub figures: Vec<Figure>,
}

/// What a table's last column divides by its first.
#[derive(Clone, Copy, PartialEq)]
pub enum Ratio {
    /// The least of the other columns.
    BestPeer,
    /// The same, leaving out a final column that is no peer.
    BestPeerBesideFloor,
    /// The second column.
    Growth,
}

pub struct Table {
    pub heading: &'static str,
    pub columns: Vec<&'static str>,
    pub lines: Vec<Line>,
    pub ratio: Ratio,
    pub with_mean: bool,
}

impl Table {
    pub fn has_failure(&self) -> bool {
        self.lines.iter().any(|line| line.figures.contains(&Figure::Failed))
    }

    /// A line with a failure has no ratio: the peer that failed might have been the best.
    pub fn ratio_of(&self, line: &Line) -> Option<f64> {
        if line.figures.contains(&Figure::Failed) {
            return None;
        }
        let end = line.figures.len() - usize::from(self.ratio == Ratio::BestPeerBesideFloor);
        let best = line.figures[1..end].iter().filter_map(|figure| figure.value()).reduce(f64::min)?;
        Some(best / line.figures[0].value()?)
    }

    /// Returns the geometric mean and how many lines it covers.
    pub fn mean(&self) -> Option<(f64, usize)> {
        let logarithms: Vec<_> =
            self.lines.iter().filter_map(|line| self.ratio_of(line)).map(f64::ln).collect();
        let count = logarithms.len();
        (self.with_mean && count > 1 && !self.has_failure())
            .then(|| ((logarithms.iter().sum::<f64>() / count as f64).exp(), count))
    }

    fn cells(&self) -> Vec<Vec<String>> {
        let last = if self.ratio == Ratio::Growth { "growth" } else { "ratio" };
        let header = [&[self.heading][..], &self.columns, &[last]].concat();
        let mut cells = vec![header.into_iter().map(String::from).collect::<Vec<_>>()];
        for line in &self.lines {
            let ratio = self.ratio_of(line).map_or("-".into(), format_ratio);
            let figures = line.figures.iter().copied().map(format_figure);
            cells.push([line.title.clone()].into_iter().chain(figures).chain([ratio]).collect());
        }
        if let Some((mean, count)) = self.mean() {
            let mut footer = vec![format!("geometric mean of {count} rows")];
            footer.resize(1 + self.columns.len(), String::new());
            footer.push(format!("{mean:.2}x"));
            cells.push(footer);
        }
        cells
    }

    pub fn markdown(&self) -> String {
        let mut lines: Vec<_> =
            self.cells().iter().map(|cells| format!("| {} |\n", cells.join(" | "))).collect();
        lines.insert(1, format!("| --- |{}\n", " ---: |".repeat(self.columns.len() + 1)));
        lines.concat()
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for cells in self.cells() {
            text += &format!("{:<60}", cells[0].replace('`', ""));
            text.extend(cells[1..].iter().map(|cell| format!(" {cell:>12}")));
            text.push('\n');
        }
        text
    }
}

fn format_ratio(ratio: f64) -> String {
    if ratio < 0.01 { format!("{ratio:.3}x") } else { format!("{ratio:.2}x") }
}

fn format_figure(figure: Figure) -> String {
    match figure {
        Figure::Absent => "-".into(),
        Figure::Failed => "FAILED".into(),
        Figure::Best(value) if value < 10.0 => format!("{value:.2}"),
        Figure::Best(value) if value < 100.0 => format!("{value:.1}"),
        Figure::Best(value) => grouped(value.round() as u64),
    }
}

/// Writes a number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

#[cfg(test)]
mod tests {
    use super::Figure::{Absent, Best, Failed};
    use super::*;

    fn table(ratio: Ratio, lines: &[[Figure; 3]]) -> Table {
        let lines =
            lines.iter().map(|figures| Line { title: "row".into(), figures: figures.into() }).collect();
        Table { heading: "ns", columns: vec!["a", "b", "c"], lines, ratio, with_mean: true }
    }

    #[test]
    fn the_mean_is_over_the_best_peer_of_each_row_that_has_one() {
        let lines =
            [[Best(1.0), Best(9.0), Best(8.0)], [Best(2.0), Best(1.0), Absent], [Best(1.0), Absent, Absent]];
        assert!(
            table(Ratio::BestPeer, &lines)
                .markdown()
                .ends_with("| geometric mean of 2 rows |  |  |  | 2.00x |\n")
        );
    }

    #[test]
    fn a_failure_voids_the_mean() {
        let sound = [Best(1.0), Best(2.0), Absent];
        assert_eq!(table(Ratio::BestPeer, &[sound, sound, [Best(1.0), Best(2.0), Failed]]).mean(), None);
    }

    #[test]
    fn the_floor_is_not_a_peer() {
        let table = table(Ratio::BestPeerBesideFloor, &[[Best(2.0), Best(6.0), Best(1.0)]]);
        assert_eq!(table.ratio_of(&table.lines[0]), Some(3.0));
    }
}
