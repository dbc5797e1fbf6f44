"""What an operator uses: doctor, health, metrics and backups."""
