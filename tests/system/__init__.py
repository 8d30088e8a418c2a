"""Tests of real servers, browsers and installs."""
