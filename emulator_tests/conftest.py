from support.roms import NO_ROM


def pytest_collection_modifyitems(config, items):
    def lacks_its_rom(item):
        return hasattr(item, "callspec") and item.callspec.params.get("rom") is NO_ROM

    config.hook.pytest_deselected(items=list(filter(lacks_its_rom, items)))
    items[:] = [item for item in items if not lacks_its_rom(item)]
