"""Sphinx settings. Each command guide becomes a manual page."""
from pathlib import Path


def manual_page(guide: Path) -> tuple[str, str, str, list[str], int]:
    name, description = guide.read_text().partition("\n")[0].split(" - ", 1)
    return f"CommandGuide/{guide.stem}", name, description, [], 1


project = "llvm-perf-tools"
html_show_copyright = False
# Two dashes before an option must stay two dashes.
smartquotes = False
man_pages = [manual_page(guide) for guide in sorted(Path(__file__).parent.glob("CommandGuide/*"))]
