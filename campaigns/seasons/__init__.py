"""What campaigns and leagues share."""
