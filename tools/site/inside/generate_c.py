"""Has mypyc write C for the modules named, and prints the extensions to build, as JSON."""

import json
import sys
import sysconfig

if __name__ == "__main__":
    # mypyc writes the pointer size of the interpreter it runs in into the C code. Left at 8
    # bytes, a module builds and loads but reads list items at the wrong offsets.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
    from mypyc.build import mypycify

    extensions = mypycify(sys.argv[1:], group_name="compiled", multi_file=True)
    print(json.dumps([[each.name, each.sources, each.include_dirs] for each in extensions]))
