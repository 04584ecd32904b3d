"""Utilities for files, packaged resources, CPUs, tables and sampling."""
