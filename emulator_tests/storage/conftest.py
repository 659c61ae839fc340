from games.conftest import launch, machine_for, platform

__all__ = ["launch", "machine_for", "platform"]
