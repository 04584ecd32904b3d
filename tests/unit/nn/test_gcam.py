import torch
from network_helpers import randomize_parameters
from reference.paper_equations import compute_reference_gcam

from pick_net.nn.gcam import GCAM


@torch.no_grad()
def test_gcam_with_random_parameters_matches_equations_4_to_7():
    gcam = randomize_parameters(GCAM(8))
    image = torch.randn(8, 4, 5)
    torch.testing.assert_close(gcam(image[None])[0], compute_reference_gcam(gcam, image), atol=1e-4, rtol=1e-4)
