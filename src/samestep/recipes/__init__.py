"""The determinism settings as data. The probe imports this package: Python 3.8, standard library only."""
