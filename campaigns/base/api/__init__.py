"""The rules that every API route follows."""
