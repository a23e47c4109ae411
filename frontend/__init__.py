"""The pages. This package holds their shell, and each package inside it one part of the site."""
