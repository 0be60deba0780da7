worker: python -m adapters.cli serve
