"""Servers, clients and page objects that the tests and the benchmarks share."""
