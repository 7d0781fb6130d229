"""One module for each `./rung` command. Each defines `app`, a `typer.Typer`."""
