"""`facelight serve`."""

import ipaddress
import socket
import webbrowser

from facelight.cli import options as shared
from facelight.cli import text
from facelight.cli.options import Options, Parser


def register(commands: shared.Commands) -> None:
    more = "Photos stay in memory, on this computer."
    parser = shared.command(commands, "serve", _run, "open all of this on a local web page", more)
    add = parser.add_argument
    add("--port", type=int, default=8711, help="0 takes any free one (8711)")
    add("--host", default="127.0.0.1", help="the address to listen on (127.0.0.1)")
    meaning = "another name or address by which clients reach it; repeat it for more"
    add("--allow-host", action="append", default=[], metavar="NAME", help=meaning)
    add("--jobs", type=shared.positive, metavar="N", help="photos at once (one a core)")
    add("--no-browser", action="store_true", help="do not open the page")


def _run(parser: Parser, options: Options) -> int:
    try:
        import uvicorn

        from facelight.web.api import create_app
    except ImportError as error:
        raise ImportError("the page needs facelight's extra `web`, which has FastAPI") from error
    if not 0 <= options.port < 2**16:
        parser.error("a port is from 0 to 65535")
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    with socket.create_server((options.host, options.port), family=family) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address, port, *_ = listener.getsockname()
        if not ipaddress.ip_address(address).is_loopback:
            text.say("anyone who can reach this address can use the server: it has no log-in")
        app = create_app(hosts=[options.host, *options.allow_host], jobs=options.jobs)
        host = f"[{options.host}]" if ":" in options.host else options.host
        print(url := f"http://{host}:{port}/")
        if not options.no_browser:
            webbrowser.open(url)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
    return 0
