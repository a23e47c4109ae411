"""Campaigns: forces that gain experience from one mission to the next."""
