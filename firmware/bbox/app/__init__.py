"""Joins the views to the devices."""
