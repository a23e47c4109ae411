from tests.campaigns.rosters.conftest import change_price, patrol

__all__ = ["change_price", "patrol"]
