"""The pages that campaigns and leagues share."""
