"""Palm OS 5, in CloudpilotEmu's ARM emulator."""
